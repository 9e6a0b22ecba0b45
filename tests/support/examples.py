"""A made-up value of any stored type, in which no field has its default."""

from msgspec import inspect


def example_of(kind):
    return _example(inspect.type_info(kind), None)


def _example(info, default):
    match info:
        case inspect.StructType() | inspect.NamedTupleType():
            return info.cls(**{field.name: _example(field.type, field.default) for field in info.fields})
        case inspect.UnionType():
            return _example(info.types[0], default)
        case inspect.LiteralType():
            return next(value for value in info.values if value != default)
        case inspect.TupleType():
            return tuple(_example(item, None) for item in info.item_types)
        case inspect.DictType():
            return {_example(info.key_type, None): _example(info.value_type, None)}
        case inspect.CollectionType():
            return (_example(info.item_type, None),)
        case inspect.BoolType():
            return default is not True
    return 7 if isinstance(info, inspect.IntType) else "text"
