from executorch.exir import ExecutorchBackendConfig

config = ExecutorchBackendConfig()
