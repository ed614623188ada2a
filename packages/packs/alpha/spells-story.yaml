spells:
