"""The judges behind the machine Master, and the evidence that they weigh."""
