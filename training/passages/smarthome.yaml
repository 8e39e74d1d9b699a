# Intents of a voice-controlled house. None has an actor.
types:
  lamp: device
  appliance: device
  speaker: device
actions:
  TurnOnIntent:
    params: {device: device}
    optional: {room: room}
  TurnOffIntent:
    params: {device: device}
    optional: {room: room}
  SetBrightnessIntent:
    params: {light: lamp, percent: number}
  SetColourIntent:
    params: {light: lamp, colour: text}
  SetTemperatureIntent:
    params: {degrees: number}
    optional: {room: room}
  OpenIntent:
    params: {cover: opening}
  CloseIntent:
    params: {cover: opening}
  LockIntent:
    params: {cover: opening}
  UnlockIntent:
    params: {cover: opening}
  PlayMediaIntent:
    optional: {title: text, room: room}
  PauseMediaIntent: {}
  SetVolumeIntent:
    params: {percent: number}
  StartTimerIntent:
    params: {minutes: number}
  SetAlarmIntent:
    description: wake someone at an hour
    params: {hour: number}
  AddToListIntent:
    description: add to the shopping list
    params: {item: text}
  SendMessageIntent:
    params: {contact: resident}
    optional: {message: text}
  CallIntent:
    params: {contact: resident}
  AnnounceIntent:
    description: say something over the speakers
    params: {message: text}
    optional: {room: room}
  VacuumIntent:
    optional: {room: room}
  WaterPlantsIntent:
    optional: {minutes: number}
  FeedPetIntent: {}
  ArmSecurityIntent: {}
  DisarmSecurityIntent: {}
