"""Render each game's music and sounds offline in Chromium, and print their levels.

`python benchmarks/music.py [FOLDER]` also saves each as a WAV file in that folder.
"""

import base64
import shutil
import subprocess
import sys
import tempfile
import wave
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

WEB = Path(__file__).resolve().parents[1] / "web"
RATE = 44_100

RENDER = """
window.render = async piece => {
    const notes = notesOf(piece);
    const context = new OfflineAudioContext(2, Math.ceil(lengthOf(notes) * RATE), RATE);
    const mixer = new Mixer(context);
    // A second at a time, as on the page: a note that waits costs as much as one that sounds.
    for (let second = 0; second < lengthOf(notes) - 0.1; second++)
        context.suspend(second).then(() => {
            while (notes.length && notes[0].start < second + 2) mixer.play(notes.shift(), 0);
            context.resume();
        });
    const buffer = await context.startRendering();
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([buffer.getChannelData(0), buffer.getChannelData(1)]));
    await new Promise(done => (reader.onload = done));
    return reader.result.split(',')[1];
};
"""


def bundle() -> str:
    games = sorted((WEB / "src" / "games").glob("*/audio.ts"))
    music = (WEB / "src" / "ui" / "music").as_posix()
    lines = [f"import {game.parent.name} from '{game.as_posix()}';" for game in games]
    lines += [
        f"import {{ notesOf }} from '{music}/score.ts';",
        f"import {{ lengthOf, Mixer }} from '{music}/playback.ts';",
        f"window.games = {{ {', '.join(game.parent.name for game in games)} }};",
        f"const RATE = {RATE};",
    ]
    with tempfile.TemporaryDirectory() as folder:
        entry, built = Path(folder, "entry.js"), Path(folder, "built.js")
        entry.write_text("\n".join([*lines, RENDER]))
        command = [WEB / "node_modules" / ".bin" / "rolldown", entry, "--format=iife", "--file", built]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return built.read_text()


def decibels(level: float) -> str:
    return f"{20 * np.log10(level + 1e-9):6.1f}"


def main() -> None:
    print(f"{'':36} seconds  peak dB  RMS dB  clipped")
    with sync_playwright() as playwright:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=program).new_page()
        page.evaluate(bundle())
        for game, audio in page.evaluate("games").items():
            for name, piece in {"music": audio["music"], **audio["sounds"]}.items():
                encoded = page.evaluate("piece => render(piece)", piece)
                samples = np.frombuffer(base64.b64decode(encoded), np.float32).reshape(2, -1)
                seconds, levels = samples.shape[1] / RATE, np.abs(samples)
                peak, mean = decibels(levels.max()), decibels(np.sqrt((levels**2).mean()))
                print(f"{game + ' ' + name:36} {seconds:7.1f}   {peak}  {mean} {(levels >= 1).sum():8}")
                for folder in sys.argv[1:]:
                    with wave.open(str(Path(folder, f"{game}-{name}.wav")), "wb") as file:
                        file.setparams((2, 2, RATE, 0, "NONE", ""))
                        file.writeframes((samples.T.clip(-1, 1) * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
