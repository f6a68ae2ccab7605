import os
import shutil
import warnings

# CI must play this game. Elsewhere it runs if Firefox is installed.
if not os.environ.get("CI") and not any(map(shutil.which, ("firefox-esr", "firefox"))):
    warnings.warn("Firefox is missing, so the Firefox game was left out.", stacklevel=1)
    collect_ignore_glob = ["test_*.py"]
