# The eight commands of a drawing robot for children.
actions:
  FD:
    description: go forward
    params: {steps: number}
  BK:
    description: go backward
    params: {steps: number}
  LT:
    description: turn left
    optional: {degrees: number}
  RT:
    description: turn right
    optional: {degrees: number}
  PU:
    description: lift the pen
  PD:
    description: lower the pen
  SETCOLOR:
    params: {colour: text}
  LABEL:
    description: write words on the paper
    params: {words: text}
