"""What would change a decision: sweeps, draws and resampling, all on the one kernel."""
