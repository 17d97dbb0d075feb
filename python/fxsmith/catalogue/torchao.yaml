version: 1
passes:
  # PT2E quantisation comes before decomposition, on what `export(...).module()` gives.
  torchao.quantization.pt2e.*:
    dialect: aten
    flows: [xnnpack-int8, tosa-int]

  torchao.quantization.pt2e.utils:_fuse_conv_bn_:
    adapter: fxsmith.backends.pytorch:on_unlifted_module
  torchao.quantization.pt2e.utils:_fuse_linear_bn_:
    adapter: fxsmith.backends.pytorch:on_unlifted_module
  torchao.quantization.pt2e.constant_fold:constant_fold:
    adapter: fxsmith.backends.pytorch:on_unlifted_module
  torchao.quantization.pt2e.quantize_pt2e:prepare_pt2e:
    adapter: fxsmith.backends.pytorch:on_unlifted_module
    arguments: {quantizer: "fxsmith.backends.pt2e:eight_bit_quantizer"}
  torchao.quantization.pt2e.quantize_pt2e:convert_pt2e:
    adapter: fxsmith.backends.pt2e:after_calibration
    requires:
      # Ranges are calibrated on the example alone.
      static_shapes: true
      # With a batch norm it exports dozens of patterns, which takes longer than a trial may.
      no_operators:
        - aten.batch_norm
        - aten._native_batch_norm_legit
        - aten._native_batch_norm_legit_no_training
      checks: [fxsmith.backends.pt2e:is_too_sensitive]
    # Four times what that check lets through.
    changes: {tolerance: 0.2}
  torchao.quantization.pt2e.quantizer.duplicate_dq_pass:DuplicateDQPass:
    adapter: fxsmith.backends.pt2e:with_every_call_annotated
