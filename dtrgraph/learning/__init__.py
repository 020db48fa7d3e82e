"""Patient data to Q-functions, trees and regime values."""
