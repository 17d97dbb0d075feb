"""Exports of pretrained models, with no planted fault. The arguments are a model and a flow."""

import sys
import types

import torch


class Outputs(torch.nn.Module):
    def __init__(self, model, field):
        super().__init__()
        self.model, self.field = model, field

    def forward(self, *inputs):
        return getattr(self.model(*inputs), self.field)


def resnet():
    import timm

    return timm.create_model("resnet18.a1_in1k", pretrained=True), (torch.randn(1, 3, 224, 224),)


def vit():
    from transformers import AutoModelForImageClassification

    model = AutoModelForImageClassification.from_pretrained("google/vit-base-patch16-224")
    return Outputs(model, "logits"), (torch.randn(1, 3, 224, 224),)


def bert():
    from transformers import AutoModel

    model = AutoModel.from_pretrained("google-bert/bert-base-uncased")
    mask = torch.tensor([[1] * 12 + [0] * 4])
    return Outputs(model, "last_hidden_state"), (torch.randint(1000, 20000, (1, 16)), mask)


def whisper():
    from transformers import WhisperModel

    encoder = WhisperModel.from_pretrained("openai/whisper-tiny").encoder
    return Outputs(encoder, "last_hidden_state"), (torch.randn(1, 80, 3000),)


def smollm():
    """One step of decoding, with its cache among the buffers."""
    from transformers import AutoModelForCausalLM

    name, length = "HuggingFaceTB/SmolLM2-135M-Instruct", 32

    class Step(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
            config = self.model.config
            for slot in range(2 * config.num_hidden_layers):
                zeros = torch.zeros(1, config.num_key_value_heads, length, config.head_dim)
                self.register_buffer(f"cache_{slot}", zeros)

        def forward(self, token, position):
            def update(keys, values, layer, *_, **__):
                slots = (getattr(self, f"cache_{2 * layer + half}") for half in (0, 1))
                pairs = zip(slots, (keys, values), strict=True)
                return [slot.index_copy_(2, position, new) for slot, new in pairs]

            mask = (torch.arange(length) <= position).view(1, 1, 1, length)
            cache = types.SimpleNamespace(update=update)
            return self.model(token, mask, position.view(1, 1), cache, use_cache=False).logits

    return Step(), (torch.tensor([[504]]), torch.tensor([1]))


def quantised(model, inputs, quantiser):
    from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

    prepared = prepare_pt2e(
        torch.export.export(model, inputs).module(check_guards=False), quantiser
    )
    prepared(*inputs)
    return convert_pt2e(prepared)


def lowered(model, inputs, partitioners, **settings):
    from executorch.exir import EdgeCompileConfig, to_edge_transform_and_lower

    program, config = torch.export.export(model, inputs), EdgeCompileConfig(**settings)
    edge = to_edge_transform_and_lower(program, partitioner=partitioners, compile_config=config)
    with open("model.pte", "wb") as file:
        edge.to_executorch().write_to_file(file)


def portable(model, inputs):
    lowered(model, inputs, None)


def xnnpack(model, inputs):
    from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner

    lowered(model, inputs, [XnnpackPartitioner()])


def xnnpack_int8(model, inputs):
    from executorch.backends.xnnpack.quantizer import xnnpack_quantizer

    config = xnnpack_quantizer.get_symmetric_quantization_config(is_per_channel=True)
    xnnpack(
        quantised(model, inputs, xnnpack_quantizer.XNNPACKQuantizer().set_global(config)), inputs
    )


def tosa(model, inputs, specification="TOSA-1.0+FP"):
    from executorch.backends.arm.quantizer import TOSAQuantizer, get_symmetric_quantization_config
    from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
    from executorch.backends.arm.tosa.partitioner import TOSAPartitioner

    spec = TosaCompileSpec(specification)
    if "INT" in specification:
        quantiser = TOSAQuantizer(spec)
        quantiser.set_global(get_symmetric_quantization_config())
        model = quantised(model, inputs, quantiser)
    lowered(model, inputs, [TOSAPartitioner(spec)], _check_ir_validity=False)


def tosa_int(model, inputs):
    tosa(model, inputs, "TOSA-1.0+INT")


def onnx(model, inputs):
    torch.onnx.export(model, inputs, "model.onnx", dynamo=True, verbose=False)


if __name__ == "__main__":
    torch.manual_seed(0)
    module, example = globals()[sys.argv[1]]()
    globals()[sys.argv[2]](module.eval().requires_grad_(False), example)
