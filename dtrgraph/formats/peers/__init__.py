"""Other tools' files. What cannot be translated exactly is refused."""
