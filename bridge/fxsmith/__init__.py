"""fxsmith finds what is wrong with a torch.export or ExecuTorch graph pass."""
