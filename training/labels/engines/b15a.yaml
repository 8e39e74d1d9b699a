types: {}
actions:
  Dlg_Say_01: {description: state or tell something, params: {speaker: role}, optional: {listener: role, topic: text}}
  Dlg_Ask_01: {description: put a question or a request, params: {speaker: role}, optional: {listener: role, topic: text}}
  Dlg_Answer_01: {description: reply to what was said, params: {speaker: role}, optional: {listener: role}}
  Dlg_Whisper_01: {description: speak under the breath, params: {speaker: role}, optional: {listener: role}}
  Dlg_Shout_01: {description: raise the voice, params: {speaker: role}, optional: {listener: role, times: number}}
  Walk_Fwd_01: {description: 'walk, come or go somewhere', params: {agent: role}, optional: {dest: object, steps: number}}
  Walk_Hurry_01: {description: run or hurry somewhere, params: {agent: role}, optional: {dest: object}}
  A_Pause_Idle: {description: 'stop, wait or fall silent for a beat', params: {agent: role}, optional: {seconds: number}}
