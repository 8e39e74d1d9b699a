# Tableaux of a shadow theatre, named as nouns. Each is one moving picture, and none has a description.
actions:
  Departure:
    params: {protagonist: silhouette}
    optional: {scene_left: screen, scene: screen}
  Arrival:
    params: {protagonist: silhouette}
    optional: {scene: screen}
  Journey:
    params: {protagonist: silhouette}
    optional: {scene: screen}
  Homecoming:
    params: {protagonist: silhouette}
    optional: {scene: screen}
  Encounter:
    params: {protagonist: silhouette, second_figure: silhouette}
    optional: {scene: screen}
  Pursuit:
    params: {protagonist: silhouette, second_figure: silhouette}
  Escape:
    params: {protagonist: silhouette}
    optional: {antagonist: silhouette, scene_left: screen}
  Ascent:
    params: {protagonist: silhouette}
    optional: {scene: screen}
  Descent:
    params: {protagonist: silhouette}
    optional: {scene: screen}
  Plunge:
    params: {protagonist: silhouette}
    optional: {scene: screen}
  Concealment:
    params: {protagonist: silhouette}
    optional: {scene: screen}
  Slumber:
    params: {protagonist: silhouette}
    optional: {scene: screen}
  Vigil:
    params: {protagonist: silhouette}
    optional: {scene: screen}
  Labour:
    params: {protagonist: silhouette}
    optional: {scene: screen}
  Awakening:
    params: {protagonist: silhouette}
  Transformation:
    params: {protagonist: silhouette}
  Death:
    params: {protagonist: silhouette}
  Lamentation:
    params: {protagonist: silhouette}
  Laughter:
    params: {protagonist: silhouette}
  Song:
    params: {protagonist: silhouette}
  Prayer:
    params: {protagonist: silhouette}
  Conversation:
    params: {protagonist: silhouette}
    optional: {second_figure: silhouette}
  Question:
    params: {protagonist: silhouette}
    optional: {second_figure: silhouette}
  Command:
    params: {protagonist: silhouette}
    optional: {second_figure: silhouette}
  Entreaty:
    params: {protagonist: silhouette}
    optional: {second_figure: silhouette}
  Warning:
    params: {protagonist: silhouette}
    optional: {second_figure: silhouette}
  Greeting:
    params: {protagonist: silhouette}
    optional: {second_figure: silhouette}
  Farewell:
    params: {protagonist: silhouette}
    optional: {second_figure: silhouette}
  Mockery:
    params: {protagonist: silhouette}
    optional: {second_figure: silhouette}
  Gift:
    params: {giver: silhouette, receiver: silhouette, cutout: cutout}
  Theft:
    params: {protagonist: silhouette, cutout: cutout}
    optional: {second_figure: silhouette}
  Discovery:
    params: {protagonist: silhouette}
    optional: {cutout: cutout, second_figure: silhouette, scene: screen}
  Search:
    params: {protagonist: silhouette}
    optional: {cutout: cutout, second_figure: silhouette, scene: screen}
  Meal:
    params: {protagonist: silhouette}
    optional: {cutout: cutout}
  Blow:
    params: {protagonist: silhouette, second_figure: silhouette}
    optional: {implement: cutout}
  Battle:
    params: {protagonist: silhouette, antagonist: silhouette}
  Slaying:
    params: {protagonist: silhouette, antagonist: silhouette}
    optional: {implement: cutout}
  Capture:
    params: {protagonist: silhouette, second_figure: silhouette}
    optional: {implement: cutout}
  Liberation:
    params: {helper: silhouette, second_figure: silhouette}
  Embrace:
    params: {protagonist: silhouette, second_figure: silhouette}
  Wedding:
    params: {protagonist: silhouette, second_figure: silhouette}
  Burial:
    params: {protagonist: silhouette}
    optional: {second_figure: silhouette, cutout: cutout, scene: screen}
  Destruction:
    params: {protagonist: silhouette, cutout: cutout}
    optional: {implement: cutout}
  Dance:
    params: {protagonist: silhouette}
    optional: {second_figure: silhouette}
