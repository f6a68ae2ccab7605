"""The rules of SWAP!"""
