import io
import json
from show import show


class SetEncoder(json.JSONEncoder):
    def default(self, o):
        return sorted(o) if isinstance(o, set) else super().default(o)


loop = []
loop.append(loop)
file = io.StringIO()
show(r"""
json.dumps({"a": [1, 2.0, None, True], 2: "é😀\n\x7f", None: (), 1.5: {}})
json.dumps({"b": [1, {"c": []}], "a": "é"}, indent=2, sort_keys=True, ensure_ascii=False)
json.dumps([1, {"a": 2}], separators=(",", ":")), json.dumps([float("nan"), 10**30, 1e100], indent="\t")
json.dumps({1, 2}, cls=SetEncoder), json.dumps(b"x", default=repr), json.dumps({(): 1}, skipkeys=True)
json.dumps([object])
json.dumps({(): 1})
json.dumps(loop)
json.dumps(float("inf"), allow_nan=False)
json.dump([1], file), file.getvalue(), json.load(io.StringIO(" [1] "))
json.loads('{"a": [1, -2.5e3, null, "\\u00e9\\ud83d\\ude00\\/"], "a2": 12345678901234567890, "i": -Infinity}')
json.loads(b'{"a": 1}', object_pairs_hook=list), json.loads("[1.10]", parse_float=str), json.JSONDecoder().raw_decode("1 x")
json.loads("")
json.loads("[1,]")
json.loads('{"a": 1,\n}')
json.loads('{"a" 1}')
json.loads("[1 2]")
json.loads('"😀" x')
json.loads('"abc')
json.loads('"a\nb"')
json.loads('"\\q"')
json.loads('"\\u12"')
json.loads("\ufeff1")
json.loads(1)
json.JSONDecodeError, json.decoder.JSONDecodeError is json.JSONDecodeError
""")
