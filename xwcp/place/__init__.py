"""Criss-cross placement: the pipeline, the classic heuristic and the compiled searches."""
