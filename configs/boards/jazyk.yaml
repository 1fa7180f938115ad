name: jazyk
rows:
  - [zvíře anglicky*, povolání anglicky**, rostlina anglicky***, jídlo anglicky*, počasí anglicky**]
  - [stát anglicky**, barva anglicky*, věc v domě anglicky**, pocit anglicky***, sport anglicky*]
  - [nářadí anglicky***, dopravní prostředek anglicky**, přídavné jméno anglicky**, část těla anglicky*, místo ve městě anglicky**]
  - [věc ve škole anglicky*, hudební nástroj anglicky***, ovoce nebo zelenina anglicky*, údaj o čase anglicky**, pták anglicky***]
  - [nápoj anglicky**, sloveso anglicky*, místo v přírodě anglicky***, věc v kuchyni anglicky**, oblečení anglicky*]
