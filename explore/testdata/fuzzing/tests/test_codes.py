import pytest

from shop import codes


def test_coupon():
    coupon = codes.Coupon.parse("spring-sale", upper=True)
    assert coupon.finds_a_tests_object(8) == 1


@pytest.mark.parametrize("name, sizes", [("gadget", [2, 7]), pytest.param("widget", [31, 41, 59])])
def test_rows(name, sizes):
    codes.finds_a_row(name, sizes=sizes)


def test_wrong_types():
    with pytest.raises(AttributeError):
        codes.keeps_to_its_types(None, "3")
