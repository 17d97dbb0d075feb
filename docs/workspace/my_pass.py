from my_passes import FuseLinear


class MyPass(FuseLinear):
    pass
