from tromino.draw.lettering import label_font

__all__ = ["label_font"]
