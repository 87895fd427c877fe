"""Format 2, the party.

Section numbers refer to docs/party-protocol.md, and those in brackets to protocol.md.
"""
