"""Checks what a domain asks of the stage, without a story."""

from fabula.domain.model import Domain
from fabula.stage import clips, looks, models, motions, sets


def check_staging(domain: Domain) -> None:
    """Raises the `DomainError` that an animation would for a `motion` or a `look`."""
    motions.choose([action for action in domain.actions.values() if action.motion], motions.genre_of(domain))
    for entity in domain.entities.values():
        looks.asked_shape(entity)
        looks.asked_color(entity)
        sets.asked(entity)
        if entity.look.model:
            clips.asked(entity, models.load(entity.look.model), domain)
