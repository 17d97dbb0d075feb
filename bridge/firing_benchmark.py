"""The share of trials that change the program, on ten real ExecuTorch passes."""

import argparse
import json
import statistics
import tempfile
from pathlib import Path

import executorch.exir  # noqa: F401  Once here, and not for each pass.
from fxsmith.host import run_command

TRANSFORMS = "executorch.backends.transforms"
PASSES = [
    f"{TRANSFORMS}.addmm_mm_to_linear:AddmmToLinearTransform",
    f"{TRANSFORMS}.fuse_batch_norm_with_conv:FuseBatchNormWithConvPass",
    f"{TRANSFORMS}.fuse_cascaded_transpose_or_permute_ops:FuseCascadedTransposeOrPermuteOps",
    f"{TRANSFORMS}.fuse_view_copy:FuseViewCopyTransform",
    f"{TRANSFORMS}.mean_to_sum_div:MeanToSumDiv",
    f"{TRANSFORMS}.remove_clone_ops:RemoveCloneOpsTransform",
    f"{TRANSFORMS}.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass",
    f"{TRANSFORMS}.view_copy_to_squeeze_unsqueeze:ViewCopyToSqueezeUnsqueezePass",
    "executorch.exir.passes.constant_prop_pass:constant_prop_pass",
    "executorch.exir.passes.normalize_view_copy_base_pass:NormalizeViewCopyBasePass",
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--blind", action="store_true", help="do not aim at the passes")
    options = parser.parse_args()
    shares = []
    print(f"{'pass':36} changed  tool errors  findings  unconfirmed")
    for subject in PASSES:
        with tempfile.TemporaryDirectory() as out:
            blind = ["--blind"] if options.blind else []
            run_command(
                "fuzz",
                subject,
                "--runs",
                options.runs,
                "--seed",
                options.seed,
                *blind,
                "--out",
                out,
            )
            report = json.loads(Path(out, "report.json").read_text(encoding="utf-8"))
        shares.append(report["changed"] / report["programs"])
        confirmed = [finding["confirmed"] for finding in report["findings"]]
        counts = f"{report['tool_errors']:11}  {sum(confirmed):8}  {confirmed.count(False):11}"
        print(f"{subject.partition(':')[2]:36} {shares[-1]:7.0%}  {counts}", flush=True)
    print(f"{'median':36} {statistics.median(shares):7.0%}")


if __name__ == "__main__":
    main()
