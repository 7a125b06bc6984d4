"""The local models: downloading them, and their forward passes."""
