"""The web app: Streamlit pages, the editor, and the routes that the editor calls."""
