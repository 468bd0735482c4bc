"""What the browser draws with."""
