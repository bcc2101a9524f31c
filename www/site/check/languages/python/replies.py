def tester_show(value):
    """Writes a returned value so that a lookalike is no right answer: True is not 1."""
    import numbers

    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        return str(int(value)) if int(value).bit_length() < 600 else "a huge integer"
    if value is None or isinstance(value, (bool, str, float, list, tuple)):
        import reprlib

        try:
            return reprlib.repr(value)[:200]
        except ValueError:
            pass  # Python refuses to write out a huge integer inside it.
    return "a value of type " + type(value).__name__


def tester_describe(error, line_of):
    """The solution's deepest line in the traceback, if it has one, and the message."""
    import traceback

    frames = traceback.walk_tb(error.__traceback__)
    lines = [line_of(frame.f_code.co_filename, line) for frame, line in frames]
    lines = [line for line in lines if line]
    try:
        message = str(error)
    except Exception:
        message = "its message cannot be written out"
    return (lines[-1] if lines else None), f"{type(error).__name__}: {message}"[:200]
