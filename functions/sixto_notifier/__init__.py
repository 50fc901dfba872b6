"""The notifier, which reads the table's stream and sends the pushes that each write owes."""
