"""The lights of each kind of set. glTF cannot animate a light's strength, so one that is off points at the sky."""

from typing import NamedTuple

from fabula.stage.locations import Visit

OFF = (90.0, 0.0, 0.0)


class Light(NamedTuple):
    color: tuple[float, float, float]
    intensity: float
    angles: tuple[float, float, float]  # degrees about x, y and z


FILL = Light((0.7, 0.78, 1.0), 0.35, (-15, 25, 0))  # always on
LIGHTS = {
    "day": Light((1.0, 0.95, 0.85), 0.9, (-45, -30, 0)),
    "overcast": Light((0.85, 0.88, 0.92), 0.5, (-55, -20, 0)),
    "dusk": Light((1.0, 0.6, 0.35), 0.8, (-22, -50, 0)),
    "night": Light((0.35, 0.45, 1.0), 0.3, (-45, 30, 0)),
    "lamp": Light((1.0, 0.75, 0.45), 0.55, (-40, -25, 0)),
}


def light_of(visit: Visit) -> str:
    design = visit.location.design
    if design.inside or design.roofed:
        return "lamp" if visit.light == "night" or design.roofed else "day"
    return "overcast" if visit.weather and visit.light == "day" else visit.light
