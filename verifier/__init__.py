"""A second verifier for lootjes. Section numbers refer to protocol.md, but for those in party/."""
