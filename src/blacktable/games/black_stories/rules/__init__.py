"""The steps that change the state. They cite the numbered rules in text/en/rules.md."""
