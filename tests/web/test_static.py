def test_a_script_is_sent_once_and_then_only_checked(server):
    first = server.request("GET", "/static/home.js")
    assert first.headers["cache-control"] == "no-cache"
    assert first.headers["x-content-type-options"] == "nosniff"
    again = server.request(
        "GET", "/static/home.js", headers={"If-None-Match": first.headers["etag"]}
    )
    assert again.status_code == 304
    assert set(again.headers) <= {"cache-control", "date", "etag", "vary"}
