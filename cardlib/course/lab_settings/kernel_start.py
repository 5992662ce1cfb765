"""Each kernel of `cardlib lab` runs this, so the slow imports happen while the learner reads."""

# Not `import`, whose names would be left in the learner's notebook.
with __import__("contextlib").suppress(ImportError):  # a kernel of another environment
    __import__("cardlib.teach.algebra.derivation")
    __import__("cardlib.teach.pictures.explorers")
