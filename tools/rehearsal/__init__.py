"""`make rehearse`: the real deployment commands, against an emulator of AWS on this machine."""
