types: {}
actions:
  WalkOver: {description: go somewhere at an ordinary pace, params: {who: friend}, optional: {to: object, steps: number}}
  RunAlong: {description: go somewhere fast, params: {who: friend}, optional: {to: object}}
  WanderAbout: {description: stroll or roam without hurry, params: {who: friend}, optional: {around: object}}
  SayWords: {description: speak or answer in a normal voice, params: {who: friend}, optional: {to: friend, about: text}}
  ShoutWords: {description: call out loudly, params: {who: friend}, optional: {to: friend}}
  WhisperWords: {description: speak very quietly, params: {who: friend}, optional: {to: friend}}
  AskFriend: {description: put a question, params: {who: friend}, optional: {to: friend, about: text}}
  PickThing: {description: pick up or take something, params: {who: friend}, optional: {thing: toy, count: number}}
  GiveThing: {description: hand something to someone, params: {who: friend}, optional: {thing: toy, to: friend, count: number}}
  PeekAt: {description: look at something, params: {who: friend}, optional: {at: object}}
  MakeSound: {description: 'laugh, sob, bark, bang or any other noise', params: {who: object}, optional: {sound: text, times: number}}
  TakeNap: {description: lie down or go to sleep, params: {who: friend}, optional: {'on': object}}
