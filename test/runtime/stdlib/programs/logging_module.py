import logging
import sys

sys.stderr = sys.stdout
log = logging.getLogger("app.part")
log.info("silent")
log.warning("the last resort shows %s", "this")
logging.getLogger("library").addHandler(logging.NullHandler())
logging.getLogger("library.part").error("silent too")
print(log, log.parent, log is logging.getLogger("app").getChild("part"), log.parent)

logging.error("configures the root")
handler = logging.StreamHandler(sys.stdout)
handler.setFormatter(logging.Formatter("[%(levelname)-7s] %(name)s: %(message)s"))
log.parent.addHandler(handler)
log.parent.setLevel("DEBUG")
log.debug("twice")
log.parent.propagate = False
log.log(25, "once: %(a)s", {"a": 1})
logging.disable(logging.INFO)
print(log.isEnabledFor(logging.INFO), log.getEffectiveLevel(), logging.getLevelName(50))
