"""The local models: downloading them, and their forward passes."""

import os

# Both libraries report to their makers by default, and read these only once, as they load.
# Every process that uses either imports this package first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
