"""A second verifier of lootjes transcripts. Section numbers refer to protocol.md."""
