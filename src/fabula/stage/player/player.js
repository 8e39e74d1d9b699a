// Plays the glTF that the page holds. The story's words reach the page only as text nodes.

const BUBBLE_LETTERS = 110;
// The sun's colour and strength, then those of the light from all around.
const LIGHTS = {
  day: [0xfff6e6, 1.6, 0xffffff, 1.85], overcast: [0xe8eef8, 0.7, 0xdfe6f0, 1.7], dusk: [0xffb070, 1.7, 0xe8c8d0, 1.2],
  night: [0x9fb4ff, 0.8, 0x7f8fd0, 0.95], lamp: [0xffcf90, 1.3, 0xd8c4c0, 1.0],
};
const $ = (id) => document.getElementById(id);
const story = JSON.parse($("story").textContent);
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

// `#t=12.5` opens the page paused at that second. `film=80` leaves only the picture and a caption of 80 pixels.
const asked = new URLSearchParams(location.hash.slice(1));
if (asked.has("film")) {
  document.body.className = "film";
  $("caption").style.height = `${Number(asked.get("film"))}px`;
}

function unpacked(id) {
  const bytes = Uint8Array.from(atob($(id).textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

function element(tag, parent, text, className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

const library = new Blob([await unpacked("three")], { type: "text/javascript" });
const { THREE, GLTFLoader, OrbitControls } = await import(URL.createObjectURL(library));
const gltf = await new GLTFLoader().parseAsync(await unpacked("glb"), "");
const nodes = await gltf.parser.getDependencies("node");

// The picture

const canvas = $("stage").querySelector("canvas");
$("notice").textContent = "This browser cannot draw in 3-D. Turn on WebGL, or open the file in another browser.";
const renderer = new THREE.WebGLRenderer({ canvas, antialias: true, alpha: true });
$("notice").hidden = true;
renderer.shadowMap.enabled = true;

const scene = new THREE.Scene().add(gltf.scene);
scene.fog = new THREE.Fog(0xe3f3f7, 30, 110);
const sun = new THREE.DirectionalLight(0xfff6e6, 1.6);
sun.castShadow = true;
sun.shadow.mapSize.setScalar(asked.has("film") && innerHeight < 400 ? 1024 : 2048);
Object.assign(sun.shadow, { bias: -0.0006, radius: 2 });
const ambience = new THREE.HemisphereLight();
scene.add(sun, sun.target, ambience);
scene.background = new THREE.Color();
// The file's own lights cast no shadows, and cannot be dimmed.
nodes.findLast((node) => node.userData.name === "lights").visible = false;

const bodies = new Map(story.bodies.map((body) => [body.node, { ...body, object: nodes[body.node] }]));
const shells = [];
for (const body of bodies.values()) {
  body.object.traverse((part) => {
    if (part.userData.name === `${body.name}.head`) body.head = part;
    if (part.userData.name === `${body.name}.shell`) shells.push({ part, box: new THREE.Box3().setFromObject(body.object) });
    if (!part.isMesh) return;
    const isSign = body.owner !== null;
    const glows = part.material.emissive?.getHex() > 0;
    part.frustumCulled = !part.isSkinnedMesh;
    part.material.fog = !glows;
    part.castShadow = !isSign && !glows;
    part.receiveShadow = !isSign && body.kind !== "creature";
    // Bare metal in a user's model would be black, with no surroundings to reflect.
    part.material.metalness = Math.min(part.material.metalness, 0.3);
    if (isSign) part.material = new THREE.MeshBasicMaterial({ color: part.material.color });
  });
  if (body.label) body.tag = element("span", $("overlay"), body.label, body.kind === "creature" ? "tag" : "tag thing");
}

const mixer = new THREE.AnimationMixer(gltf.scene);
mixer.clipAction(gltf.animations[0]).play();

// The glTF's own camera says what to look at and from how far. The viewer's orbit is added to that.
const [scripted] = gltf.cameras;
const camera = new THREE.PerspectiveCamera(scripted.fov, 1, scripted.near, scripted.far);
const orbiter = new THREE.PerspectiveCamera();
orbiter.position.set(0, 0, 1);
const orbit = new OrbitControls(orbiter, canvas);
Object.assign(orbit, { enablePan: false, minDistance: 0.35, maxDistance: 5 });

function aim() {
  const focus = scripted.parent.position;
  const distance = scripted.position.length() * Math.max(1, scripted.aspect / camera.aspect);
  const side = new THREE.Spherical().setFromVector3(new THREE.Vector3(0, 0, 1).applyQuaternion(scripted.parent.quaternion));
  const turn = new THREE.Spherical().setFromVector3(orbiter.position);
  const phi = clamp(side.phi + turn.phi - Math.PI / 2, 0.05, Math.PI / 2 - 0.04);
  camera.position.setFromSphericalCoords(distance * turn.radius, phi, side.theta + turn.theta).add(focus);
  camera.lookAt(focus);
  camera.updateMatrixWorld();
  const range = camera.position.distanceTo(focus);
  Object.assign(scene.fog, { near: range + 12, far: range + 85 });
  // The shadows' square moves in whole steps, or their edges would shimmer.
  const reach = 8 * Math.ceil(range / 12 + 0.5);
  sun.target.position.copy(focus).divideScalar(4).round().multiplyScalar(4);
  sun.position.set(-12, 26, 20).add(sun.target.position);
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 80 });
  sun.shadow.camera.updateProjectionMatrix();
}

function drawScene(shown) {
  const [sunColor, sunStrength, color, strength] = LIGHTS[shown.light];
  sun.color.set(sunColor);
  sun.intensity = sunStrength;
  ambience.color.set(color);
  ambience.groundColor.set(color).multiplyScalar(0.75);
  ambience.intensity = strength;
  scene.background.set(shown.sky);
  scene.fog.color.set(shown.sky);
  $("slate").textContent = shown.title;
  $("slate").hidden = !shown.title || !shown.establishes || state.time > shown.start + 3;
  // A fade out lasts until someone acts or the scene changes.
  const cue = story.cues.findLast((each) => each.start <= Math.max(state.time, story.cues[0].start));
  const share = clamp((state.time - cue.start) / Math.min(1.2, cue.end - cue.start), 0, 1);
  const fades = { fade_in: 1 - share, fade_out: cue.start >= shown.start ? share : 0 };
  $("fade").style.opacity = fades[cue.direction] ?? 0;
}

// The words

function onScreen(place) {
  const { x, y, z } = place.clone().project(camera);
  const inside = Math.abs(x) < 1 && Math.abs(y) < 1.05 && z < 1;
  return { x: ((x + 1) / 2) * canvas.clientWidth, y: ((1 - y) / 2) * canvas.clientHeight, inside };
}

function pin(label, x, y) {
  const [width, height] = [label.offsetWidth, label.offsetHeight];
  const left = clamp(x - width / 2, 4, canvas.clientWidth - width - 4);
  const top = clamp(y, 4, canvas.clientHeight - height - 4);
  label.style.translate = `${left.toFixed(1)}px ${top.toFixed(1)}px`;
  return { left, top, right: left + width, bottom: top + height };
}

const onPitch = story.scenes[0].set === "pitch";
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function drawTags(cues) {
  const acting = new Set(cues.flatMap((cue) => cue.nodes));
  const rank = (body) => 2 * acting.has(body.node) + (body.kind === "creature");
  const taken = [];
  for (const body of [...bodies.values()].filter((body) => body.tag).sort((a, b) => rank(b) - rank(a))) {
    const { position, scale } = body.object;
    const spot = onScreen(new THREE.Vector3(position.x, Math.max(0, position.y), position.z + body.front));
    const bystander = body.kind === "creature" && !onPitch;
    const wanted = (acting.has(body.node) && !body.plain) || bystander || body.standIn;
    const shutIn = shells.some(({ part, box }) => part.scale.x > 0.5 && position.z + body.front < box.max.z - 0.5 && box.containsPoint(position));
    body.tag.hidden = !(state.names && wanted && spot.inside && scale.x > 0.5) || shutIn;
    if (body.tag.hidden) continue;
    body.tag.classList.toggle("acting", acting.has(body.node));
    // On a pitch a tag under the feet would hide the ball.
    const box = pin(body.tag, spot.x, onPitch ? topOf(body).y - 20 : spot.y + 9);
    body.tag.hidden = taken.some((other) => overlap(box, other));
    if (!body.tag.hidden) taken.push(box);
  }
}

// A long speech is shown a few lines at a time.
function pageOf({ words, start, end }) {
  const count = Math.ceil(words.length / BUBBLE_LETTERS);
  const page = Math.floor(((state.time - start) / (end - start)) * count);
  const cut = (number) => {
    const space = words.indexOf(" ", (number * words.length) / count);
    return number === 0 ? 0 : space < 0 ? words.length : space;
  };
  return words.slice(cut(page), cut(page + 1)).trim() + (page < count - 1 ? " …" : "");
}

function topOf(body) {
  if (!body.head) return onScreen(body.object.position.clone().setY(body.object.position.y + body.height));
  const box = new THREE.Box3().setFromObject(body.head);
  return onScreen(box.getCenter(new THREE.Vector3()).setY(box.max.y));
}

function drawSpeeches() {
  const speaking = new Set();
  const taken = [];
  for (const speech of story.speeches) {
    if (state.time < speech.start || state.time >= speech.end) {
      speech.bubble?.remove();
      speech.bubble = null;
      continue;
    }
    const speaker = bodies.get(speech.node);
    const kind = speech.voice ? "bubble voice" : !speaker ? "bubble call" : speech.silent ? "bubble silent" : "bubble";
    const bubble = (speech.bubble ??= element("div", $("overlay"), "", kind));
    bubble.textContent = (speech.voice && `${speech.voice}: `) + pageOf(speech);
    if (!speaker) {
      pin(bubble, canvas.clientWidth / 2, 16);
      continue;
    }
    speaking.add(speech.node);
    const spot = topOf(speaker);
    // It leans away from a taller listener, whose face it would hide, or else rises above.
    const listener = [...bodies.values()]
      .filter((body) => body !== speaker && body.kind === "creature" && body.object.visible)
      .find((body) => topOf(body).y < spot.y - 20 && Math.abs(topOf(body).x - spot.x) < bubble.offsetWidth / 2 + 20);
    const aside = listener ? spot.x - topOf(listener).x : 0;
    const behind = listener && Math.abs(aside) < canvas.clientWidth / 16;
    const x = spot.x + (behind ? 0 : Math.sign(aside) * (bubble.offsetWidth / 2 - 18));
    let box = pin(bubble, x, (behind ? topOf(listener) : spot).y - bubble.offsetHeight - 14);
    const other = taken.find((earlier) => overlap(box, earlier));
    if (other) box = pin(bubble, x, other.top - bubble.offsetHeight - 6);
    taken.push(box);
    bubble.style.setProperty("--tail", `${clamp(spot.x - box.left, 16, bubble.offsetWidth - 16)}px`);
  }
  for (const body of bodies.values()) body.object.visible = body.object.scale.x > 0.01 && !speaking.has(body.owner);
}

const pieces = story.transcript.map((piece) => {
  const span = element("span", $("transcript"), piece.text);
  span.onclick = () => getSelection().isCollapsed && seek(piece.time);
  if ("sentence" in piece) {
    Object.assign(span, { tabIndex: 0, role: "button" });
    span.onkeydown = (event) => event.key === "Enter" && seek(piece.time);
  }
  return { ...piece, span };
});

function drawCaption(cues) {
  const [cue] = cues;
  if (cue === state.cue) return;
  state.cue = cue;
  const [before, trigger, after] = cue.words;
  $("sentence").replaceChildren(before);
  const mark = trigger && element("mark", $("sentence"), trigger);
  $("sentence").append(after);
  $("sentence").scrollTop = mark ? mark.offsetTop - 4 : 0;
  $("event").textContent = [...new Set(cues.map((each) => each.event))].join("  +  ");
  for (const { span, sentence } of pieces) {
    const current = sentence === cue.sentence && cue.words.some(Boolean);
    span.ariaCurrent = current ? "true" : null;
    const panel = span.closest("aside");
    if (current) panel.scrollTop = span.offsetTop - panel.clientHeight / 3;
  }
}

// Reading aloud. A voice that is not local would send the story to a server.

const localVoices = () => (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
const offerVoice = () => ($("aloud").hidden = !localVoices().length);
window.speechSynthesis?.addEventListener("voiceschanged", offerVoice);
offerVoice();

function readAloud(cue) {
  if (!state.aloud || !state.playing || cue.sentence === state.read) return;
  state.read = cue.sentence;
  const voices = localVoices();
  const utterance = new SpeechSynthesisUtterance(cue.words.join(""));
  utterance.voice = voices.find((voice) => voice.lang.startsWith("en")) ?? voices[0];
  utterance.rate = Number($("speed").value);
  speechSynthesis.speak(utterance);
}

function hush() {
  if (state.read !== null) speechSynthesis.cancel();
  state.read = null;
}

// The picture waits for the voice before it goes on to another sentence.
function awaitsVoice(time) {
  const cue = story.cues.findLast((each) => each.start <= time);
  return state.read !== null && speechSynthesis.speaking && (cue?.sentence !== state.read || time >= story.duration);
}

// Playing

const starts = [...new Set(story.cues.map((cue) => cue.start))];
const state = { time: 0, playing: false, names: true, aloud: false, read: null, cue: null, frame: 0, stamp: null };
const minutes = (time) => `${Math.floor(time / 60)}:${String(Math.floor(time % 60)).padStart(2, "0")}`;

function draw() {
  mixer.setTime(Math.min(state.time, story.duration - 0.01));
  scene.updateMatrixWorld();
  aim();
  const shown = story.scenes.findLast((each) => each.start <= state.time);
  drawScene(shown);
  // A scene's first sentence is up from its first frame.
  const start = starts.findLast((time) => shown.start <= time && time <= state.time) ?? starts.find((time) => time >= shown.start);
  const cues = story.cues.filter((cue) => cue.start === start);
  drawCaption(cues);
  if (state.time >= start) readAloud(cues[0]);
  drawSpeeches();
  drawTags(cues);
  $("scrubber").value = state.time;
  $("clock").textContent = `${minutes(state.time)} / ${minutes(story.duration)}`;
  renderer.render(scene, camera);
}

function tick(stamp) {
  state.frame = 0;
  if (state.playing) {
    // A hidden tab gets no frames, and the story should wait for its viewer.
    const elapsed = Math.min(0.25, (stamp - (state.stamp ?? stamp)) / 1000);
    const time = Math.min(story.duration, state.time + elapsed * $("speed").value);
    if (!awaitsVoice(time)) state.time = time;
    state.stamp = stamp;
    setPlaying(state.time < story.duration);
  }
  draw();
}

function redraw() {
  state.frame ||= requestAnimationFrame(tick);
}

function seek(time) {
  hush();
  state.time = clamp(time, 0, story.duration);
  redraw();
}

function setPlaying(playing) {
  if (playing && state.time >= story.duration) state.time = 0;
  if (!playing) state.stamp = null;
  if (!playing) hush();
  state.playing = playing;
  $("play").ariaLabel = playing ? "Pause" : "Play";
  redraw();
}

const changeSpeed = (step) => ($("speed").selectedIndex = clamp($("speed").selectedIndex + step, 0, $("speed").length - 1));
const commands = {
  play: () => setPlaying(!state.playing),
  previous: () => seek(starts.findLast((time) => time < state.time - 0.6) ?? 0),
  next: () => seek(starts.find((time) => time > state.time) ?? story.duration),
  names() {
    $("names").ariaPressed = state.names = !state.names;
    redraw();
  },
  aloud() {
    $("aloud").ariaPressed = state.aloud = !state.aloud && localVoices().length > 0;
    hush();
  },
  code() {
    $("code").ariaPressed = $("event").hidden;
    $("event").hidden = !$("event").hidden;
  },
  recentre: () => orbit.reset(),
};
const keys = {
  " ": commands.play, k: commands.play, arrowleft: commands.previous, arrowright: commands.next,
  n: commands.names, v: commands.aloud, e: commands.code, c: commands.recentre, home: () => seek(0), end: () => seek(story.duration),
  "+": () => changeSpeed(1), "=": () => changeSpeed(1), "-": () => changeSpeed(-1),
};
for (const [id, command] of Object.entries(commands)) $(id).onclick = command;
addEventListener("keydown", (event) => {
  const command = keys[event.key.toLowerCase()];
  const ownKey = event.key === " " && event.target.matches("button:focus-visible, select");
  if (!command || ownKey || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  command();
});
$("scrubber").max = story.duration;
$("scrubber").oninput = () => seek(Number($("scrubber").value));
orbit.addEventListener("change", redraw);

function resize() {
  const { clientWidth: width, clientHeight: height } = $("stage");
  if (!width || !height) return;
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(width, height, false);
  camera.aspect = width / height;
  camera.updateProjectionMatrix();
  redraw();
}
resize();
new ResizeObserver(resize).observe($("stage"));

const opening = Number.parseFloat(asked.get("t"));
if (Number.isFinite(opening)) seek(opening);
else setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);

// For recording, and for tests.
window.player = {
  story,
  state,
  camera,
  show(time) {
    state.time = clamp(time, 0, story.duration);
    draw();
  },
  locate(name) {
    const object = nodes.find((node) => node.userData.name === name);
    const place = object.getWorldPosition(new THREE.Vector3());
    return { place: place.toArray(), scale: object.scale.y, onScreen: onScreen(place).inside };
  },
};
