from fxsmith import flows

flow = flows.executorch()
