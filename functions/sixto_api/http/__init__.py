"""What every resource needs of HTTP. It knows no resource."""
