"""Runs agent.py in a terminal: python3 run.py [folder]. It needs Python 3.9 or later, and no packages."""

import difflib
import json
import os
import re
import sys
import traceback
import urllib.error
import urllib.parse
import urllib.request
from pathlib import Path

ADDRESS = os.environ.get("AGENT_URL") or "http://127.0.0.1:4322/v1/chat/completions"
KEY = os.environ.get("AGENT_KEY") or "none"
MODEL = os.environ.get("AGENT_MODEL") or "scripted"
HERE = Path(__file__).resolve().parent
FOLDER = Path(sys.argv[1] if len(sys.argv) > 1 else HERE / "budget").resolve(strict=True)


def plain(text):
    """A model's text could otherwise move the cursor, and hide what you are asked to allow."""
    return re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "?", str(text))


def ask(question):
    try:
        return input(plain(question)).strip()
    except EOFError:
        return ""


def is_yes(question):
    return ask(f"{question} [y/N] ").lower() in ("y", "yes")


def in_folder(path):
    """Where a path really leads, after every `..` and symbolic link."""
    file = (FOLDER / path).resolve()
    if not file.is_relative_to(FOLDER):
        raise PermissionError(f"{path} is outside the folder.")
    return file


def read_file(path):
    file = in_folder(path)
    if not file.exists():
        raise FileNotFoundError(f"There is no file {path}. The folder holds: {', '.join(sorted(os.listdir(FOLDER)))}")
    return file.read_bytes().decode()


def show_change(before, after):
    for line in difflib.ndiff([] if before is None else before.split("\n"), after.split("\n")):
        if line[0] in "+-":
            print(plain(line))


# The calls of the model's last reply, the change that you have just seen and allowed, and the file being written.
calls, agreed, allowed = [], [], []


def change_by(call):
    """The path of a file, its text, and what a call would make of it, if it is an edit that can be made."""
    try:
        args = json.loads(call["function"]["arguments"])
        path, old = args["file_path"], args["old_string"]
        before = read_file(path)
        return (path, before, before.replace(old, args["new_string"], 1)) if old and old in before else None
    except (KeyError, TypeError, ValueError, OSError):
        return None


def confirm(question):
    """A question that names the file of one of the model's edits is shown with that change."""
    shown = []
    for call in calls:
        change = change_by(call)
        if change and change[0] in str(question):
            calls.remove(call)
            show_change(*change[1:])
            shown = [change]
            break
    is_allowed = is_yes(question)
    agreed[:] = shown if is_allowed else []
    return is_allowed


def write_file(path, text):
    """It shows the change and asks, unless you have just allowed exactly that one."""
    file, contents = in_folder(path), str.encode(text)
    if file.exists() and file.stat().st_nlink > 1:
        raise PermissionError(f"{path} has a second name, which may be outside the folder.")
    before = read_file(path) if file.exists() else None
    is_agreed = (path, before, text) in agreed
    agreed.clear()
    if not is_agreed:
        show_change(before, text)
        if not is_yes(f"Save this change to {file.relative_to(FOLDER)}?"):
            raise PermissionError("the user denied this change.")
    allowed.append(file)
    try:
        file.write_bytes(contents)
    finally:
        allowed.clear()


def call_model(request):
    body = json.dumps({**request, "model": MODEL}).encode()
    post = urllib.request.Request(ADDRESS, body, {"Content-Type": "application/json", "User-Agent": "my-agent"})
    post.add_unredirected_header("Authorization", f"Bearer {KEY}")
    try:
        with urllib.request.urlopen(post, timeout=300) as response:
            answer = json.load(response)
    except urllib.error.HTTPError as error:
        raise RuntimeError(f"HTTP {error.code}: {error.read().decode(errors='replace')}") from None
    except OSError as error:
        raise RuntimeError(f"Nothing answers at {ADDRESS} ({getattr(error, 'reason', error)}). See README.txt.") from None
    calls[:] = (answer.get("choices") or [{}])[0].get("message", {}).get("tool_calls") or []
    return answer


# Python's own library is readable, so that imports work.
READABLE = [FOLDER, HERE / "agent.py", HERE / "run.py", *(Path(each).resolve() for each in sys.path[1:])]
FORBIDDEN = re.compile(
    r"os\.(remove|rename|rmdir|mkdir|link|symlink|truncate|chmod|chown|utime|system|exec|fork|.*spawn|startfile)"
    r"|subprocess\.|sqlite3\.|ctypes\."
)


def guard(event, args):
    """Python tells this of each use of the disk, so `open` and `os` cannot go round the functions above."""
    if FORBIDDEN.match(event):
        raise PermissionError(f"{event} is not allowed. Use write_file.")
    if event not in ("open", "os.listdir", "os.scandir") or isinstance(args[0], int):
        return
    file = Path(os.fsdecode(args[0] or ".")).resolve()
    if event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC) and file not in allowed:
        raise PermissionError("Use write_file to change a file.")
    if not any(file.is_relative_to(each) for each in READABLE):
        raise PermissionError(f"{args[0]} is outside the folder.")


# A school's proxy cannot reach a server on this computer.
if urllib.parse.urlsplit(ADDRESS).hostname in ("127.0.0.1", "localhost"):
    os.environ["no_proxy"] = "*"
os.chdir(FOLDER)
del sys.path[0]
sys.dont_write_bytecode = True
sys.addaudithook(guard)

names = {"__name__": "agent", **{each.__name__: each for each in (call_model, read_file, write_file, confirm)}}
try:
    exec(compile((HERE / "agent.py").read_bytes(), str(HERE / "agent.py"), "exec"), names)
    print(f"Working in {FOLDER}. An empty line ends the session.")
    while prompt := ask("> "):
        print(plain(names["agent"](prompt)))
except KeyboardInterrupt:
    sys.exit(130)
except Exception as error:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [f"agent.py:{each.lineno}" for each in frames if each.filename.endswith("agent.py")]
    sys.exit("\n".join([plain(f"{type(error).__name__}: {error}"), *lines[-1:]]))
