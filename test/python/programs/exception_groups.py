try:
    try:
        raise ExceptionGroup("many", [ValueError(1), ExceptionGroup("inner", [KeyError(2), OSError()])])
    except* ValueError as group:
        print(repr(group))
    except* KeyError:
        raise
except ExceptionGroup as group:
    print(repr(group), group)
try:
    raise TypeError("alone")
except* TypeError as group:
    print(group.exceptions)
error = ValueError("noted")
error.add_note("a note")
raise error
