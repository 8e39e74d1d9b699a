# The events of a cyberpunk hacking game.
actions:
  GoTo:
    params: {runner: handle, zone: venue}
  Grab:
    params: {runner: handle, gadget: kit}
  TalkTo:
    params: {runner: handle}
    optional: {peer: handle}
  LogIn:
    params: {runner: handle, node: host}
    optional: {phrase: text}
  LogOut:
    params: {runner: handle}
    optional: {node: host}
  ScanHost:
    params: {runner: handle, node: host}
    optional: {port: number}
  BreachHost:
    params: {runner: handle, node: host}
    optional: {gadget: kit}
  DownloadFile:
    params: {runner: handle, blob: payload}
    optional: {node: host}
  UploadFile:
    params: {runner: handle, blob: payload}
    optional: {node: host}
  DecryptFile:
    params: {runner: handle, blob: payload}
    optional: {phrase: text}
  EncryptFile:
    params: {runner: handle, blob: payload}
  DeleteFile:
    params: {runner: handle, blob: payload}
    optional: {node: host}
  RebootHost:
    params: {runner: handle, node: host}
  TraceUser:
    params: {runner: handle, peer: handle}
  TransferCredits:
    params: {runner: handle}
    optional: {peer: handle, credits: number}
  PlugIn:
    params: {runner: handle, gadget: kit}
    optional: {node: host}
  Sleep:
    params: {runner: handle}
    optional: {zone: venue}
