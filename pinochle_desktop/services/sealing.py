"""Lets the screens use a service without getting hold of what the service holds."""

from inspect import ismethod
from typing import Any, TypeVar, cast

T = TypeVar("T")


def sealed(service: T, interface: object = None) -> T:
    """A stand-in with the public members of `interface`, a class, or else with those of `service`.

    It has no other attribute, so no chain of attributes leads from it to a controller or a database.
    """

    def member(name: str) -> property:
        def call(*arguments: Any, **named: Any) -> Any:
            return getattr(service, name)(*arguments, **named)

        def read(_: object) -> Any:
            value = getattr(service, name)
            return call if ismethod(value) else value  # a bound method would give `service` away

        return property(read)

    offered = interface or service
    members = {name: member(name) for name in dir(offered) if not name.startswith("_")}
    offers = offered if isinstance(offered, type) else type(offered)
    return cast(T, type(f"Sealed{offers.__name__}", (), {"_offers": offers, **members})())
