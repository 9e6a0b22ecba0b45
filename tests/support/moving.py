"""Moving a server's own material to another."""


async def server_file(gm):
    """The name and the content of the file that /data export server:True gives."""
    (file,) = (await gm("data export", server=True)).message.files.items()
    return file


async def move_and_compare(table, gm):
    """An empty server gives the same file back, and neither server takes anything from it again."""
    file, there = await server_file(gm), table.another_server()
    answer = await there.gm("data import", file=file)
    if answer.message.buttons:
        await there.gm.press(answer, "Import")
    assert (await server_file(there.gm))[1].decode() == file[1].decode()
    for importer in (there.gm, gm):
        assert "Nothing to import" in await importer("data import", file=file)
