import re

PATTERNS = r"""( ) a) [a [] * a** ^* a{2,1} \ \q \8 (a)\2 (a\1) \x1 \u12 \400 [z-a] [\d-a] [\q] (? (?z) (?P
(?Px) (?P<1>a) (?P<>a) (?P<a (?P<a>)(?P<a>) (?P=b) (?<x) (?<=a+) (?#a (?(2)a) (a)(?(1)a|b|c) (?(0)a)
(?i (?iz) (?-) (?i-i:a) (?-a:a) (?au) (?L) (?i-s) a{99999999999} \z a?+ (?<=a+)( a(?i) (?\ """

for pattern in [*PATTERNS.split(), "a\n(b"]:
    try:
        print(re.compile(pattern))
    except (re.error, OverflowError) as error:
        print(repr(pattern), error)

for template in r"\2 \g \g< \g<2> \g<x> \g<-> \q \x41 \777".split() + ["\\"]:
    try:
        print(re.sub("(a)", template, "a"))
    except (re.error, IndexError) as error:
        print(template, repr(error))
