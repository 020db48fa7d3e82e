"""A model against the patient rows that its `data` names."""
