name: pro nejmenší
rows:
  - [ovoce*, hračka*, pták**, oblečení*, zimní věc (typicky)**]
  - [dopravní prostředek**, barva*, sladkost*, mládě***, křestní jméno*]
  - [domácí zvíře*, květina**, pohádková postava*, věc v kuchyni (typicky)*, povolání***]
  - [věc na hřišti (typicky)**, část těla*, strom***, nápoj*, lesní zvíře (typicky)*]
  - [zelenina*, kulatá věc (typicky)***, věc v koupelně (typicky)*, co létá**, nábytek**]
