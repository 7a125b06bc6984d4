"""A linear layer in 8-bit integers: a quarter of the memory, and several times as fast.

NumPy has no fast integer product, so ONNX Runtime does this one step. A few of a transformer's
activations dwarf the rest, and would leave those no precision. Turning the activations and the weights by
the same Hadamard matrix spreads them out and leaves the product as it was (Ashkboos et al., QuaRot, 2024).
"""

from functools import reduce

import numpy as np
import onnx.numpy_helper
import onnx.parser
import onnxruntime
from numpy.typing import NDArray

# Older builds for Windows ignore the variable that this package sets.
onnxruntime.disable_telemetry_events()

BLOCK = 64
# Seven bits, since processors without VNNI add pairs of products in 16 bits, which eight would overflow.
WEIGHT_LIMIT = 63
_TURN = (reduce(np.kron, [np.array([[1, 1], [1, -1]])] * 6) / BLOCK**0.5).astype(np.float32)

_GRAPH = """
<ir_version: 9, opset_import: ["" : 17, "com.microsoft" : 1]>
linear (float[tokens, inputs] x) => (float[tokens, outputs] y)
<float step = {0.007874016}, uint8 zero = {128}, float tiny = {1e-12}>
{
    blocks = Reshape(x, block_shape)
    turned_blocks = MatMul(blocks, turn)
    shape = Shape(x)
    turned = Reshape(turned_blocks, shape)
    sizes = Abs(turned)
    largest = ReduceMax<axes = [1]>(sizes)
    reach = Add(largest, tiny)
    unit = Div(turned, reach)
    whole = QuantizeLinear(unit, step, zero)
    product = com.microsoft.MatMulIntegerToFloat(whole, weight, step, scale, zero)
    scaled = Mul(product, reach)
    y = Add(scaled, bias)
}
"""


class Int8Linear:
    """Each token is scaled by itself, so a text's result never depends on the rest of its batch."""

    def __init__(self, weight: NDArray[np.float32], bias: NDArray[np.float32]) -> None:
        turned = (weight.reshape(-1, BLOCK) @ _TURN).reshape(weight.shape)
        scale = np.maximum(turned.max(axis=1), -turned.min(axis=1)) / WEIGHT_LIMIT + 1e-12
        turned /= scale[:, None]
        constants = {
            "block_shape": np.array([-1, BLOCK], dtype=np.int64),
            "turn": _TURN,
            "weight": np.rint(turned, out=turned).astype(np.int8).T,
            "scale": scale,
            "bias": bias,
        }
        model = onnx.parser.parse_model(_GRAPH)
        model.graph.initializer.extend(onnx.numpy_helper.from_array(v, k) for k, v in constants.items())
        options = onnxruntime.SessionOptions()
        # One core is quick enough, and leaves the others to the tables.
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(
            model.SerializeToString(), options, providers=["CPUExecutionProvider"]
        )

    def __call__(self, x: NDArray[np.float32]) -> NDArray[np.float32]:
        y: NDArray[np.float32] = self._session.run(None, {"x": x})[0]
        return y


if __name__ == "__main__":
    # The trial that `acceleration` runs.
    _ones = np.ones((BLOCK, BLOCK), np.float32)
    if not np.allclose(Int8Linear(_ones, _ones[0])(_ones), BLOCK + 1, rtol=0.05):
        raise ArithmeticError("Its products are wrong.")
