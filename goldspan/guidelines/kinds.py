"""The kinds of thing that goldspan knows, whatever a guideline calls them."""

from enum import StrEnum


class Kind(StrEnum):
    NAME = "name"
    PATIENT = "patient"
    PROFESSIONAL = "professional"
    FIRST_NAME = "first_name"
    LAST_NAME = "last_name"
    DATE = "date"
    TIME = "time"
    AGE = "age"
    SEX = "sex"
    RELATIVE = "relative"
    OCCUPATION = "occupation"
    NATIONALITY = "nationality"
    AMOUNT = "amount"
    PLACE = "place"
    STREET = "street"
    CITY = "city"
    REGION = "region"
    POSTCODE = "postcode"
    COUNTRY = "country"
    ORGANISATION = "organisation"
    HOSPITAL = "hospital"
    EMAIL = "email"
    URL = "url"
    IP_ADDRESS = "ip_address"
    PHONE = "phone"
    FAX = "fax"
    NUMBER = "number"
    NATIONAL_ID = "national_id"
    RECORD = "record"
    INSURANCE = "insurance"
    ACCOUNT = "account"
    LICENCE = "licence"
    VEHICLE = "vehicle"
    DEVICE = "device"
    CASE = "case"
    OTHER = "other"

    @property
    def broad(self) -> "Kind":
        """
        >>> Kind.CITY.broad.value, Kind.DATE.broad.value
        ('place', 'date')
        """
        return _BROADER.get(self, self)


_NARROWER = {
    Kind.NAME: "patient professional first_name last_name",
    Kind.PLACE: "street city region postcode country",
    Kind.ORGANISATION: "hospital",
    Kind.PHONE: "fax",
    Kind.NUMBER: "national_id record insurance account licence vehicle device case",
}
_BROADER = {Kind(name): broad for broad, names in _NARROWER.items() for name in names.split()}
