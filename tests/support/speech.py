"""A stand-in for the browser's speechSynthesis, since a test machine has no voices."""

import json

ENGLISH = {"name": "Own English", "lang": "en-GB", "localService": True}
PUNJABI = {"name": "Own Punjabi", "lang": "pa_IN_#Guru", "localService": True}


def speech(*voices, ms=5):
    """A script. Each sentence takes `ms`, or with None lasts until the test calls `finish()`.

    The page gains `said`, `voicesUsed`, `mostWaiting`, `speaking()` and `install(voices)`.
    """
    return f"""
    const ms = {json.dumps(ms)};
    let voices = {json.dumps(voices)};
    let queue = [];
    const synthesis = Object.assign(new EventTarget(), {{
      getVoices: () => voices,
      speak(utterance) {{
        if (window.wantsTap) {{
          window.refusals += 1;
          return setTimeout(() => utterance.onerror?.({{ error: "not-allowed" }}));
        }}
        said.push(utterance.text);
        voicesUsed.push(utterance.voice?.name);
        window.mostWaiting = Math.max(mostWaiting, queue.push(utterance));
        if (ms !== null) setTimeout(() => queue[0] === utterance && finish(), ms);
      }},
      cancel() {{
        for (const utterance of queue.splice(0)) utterance.onerror?.({{ error: "interrupted" }});
      }},
    }});
    addEventListener("pointerdown", () => (window.wantsTap = false), true);
    Object.defineProperty(window, "speechSynthesis", {{ value: synthesis }});
    Object.assign(window, {{
      said: [],
      voicesUsed: [],
      mostWaiting: 0,
      refusals: 0,
      speaking: () => queue[0]?.text,
      finish: () => queue.shift()?.onend?.(),
      install(more) {{
        voices = [...voices, ...more];
        synthesis.dispatchEvent(new Event("voiceschanged"));
      }},
      SpeechSynthesisUtterance: class {{
        constructor(text) {{ this.text = text; }}
      }},
    }});
    """
